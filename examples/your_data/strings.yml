"Scores a table of true and predicted labels: python report.py FILE":
  ja: 正解ラベルと予測ラベルの表を評価する：python report.py FILE
  zh: 评估由真实标签和预测标签组成的表格：python report.py FILE
How many rows hold each pair of (true label, predicted label):
  ja: （正解ラベル、予測ラベル）の組ごとの行数
  zh: 每种（真实标签，预测标签）组合各有多少行
Bytes that could not be decoded are kept, so different labels stay different:
  ja: デコードできないバイトもそのまま残すので、別のラベルが混ざることはない
  zh: 无法解码的字节原样保留，不同的标签因此不会混在一起
Reading the table:
  ja: 表を読み込む
  zh: 读取表格
A leading zero marks a code, which is kept as it is:
  ja: 先頭にゼロがあるものはコードとみなし、そのまま残す
  zh: 以零开头的视为编号，保持原样
Gives the separator, the header's line, its cells, and the two columns:
  ja: 区切り文字、ヘッダーの行番号とセル、使う二つの列の位置を返す
  zh: 返回分隔符、表头的行号和各单元格，以及所用两列的位置
An index column has no name, or the one that pandas gives it:
  ja: インデックス列は、名前がないか、pandas が付けた名前になっている
  zh: 索引列要么没有名字，要么是 pandas 自动起的名字
"No Unicode normalisation: it would merge some GBK labels read as UTF-8":
  ja: Unicode 正規化はしない。UTF-8 として読めた GBK の別ラベルが同一になるため
  zh: 不做 Unicode 规范化：否则有些按 UTF-8 读入的 GBK 标签会被合并
Each spelling is tidied once, and only the counts are kept:
  ja: 同じ表記を整えるのは一度だけで、保持するのは件数だけ
  zh: 每种写法只整理一次，内存里只保留计数
Stopping where the numbers could be wrong:
  ja: 数値を誤るおそれがあれば止める
  zh: 结果可能出错时就停下
Full-width digits in Shift_JIS or GBK, and spaces or letters at an end:
  ja: Shift_JIS と GBK の全角数字、および先頭か末尾にある全角の空白や英字
  zh: Shift_JIS 和 GBK 的全角数字，以及位于首尾的全角空格或字母
Text that did decode is from another file, or decoded by chance:
  ja: デコードできた文字列は、別のファイルから来たか、偶然デコードできたもの
  zh: 能解码的文本要么来自别的文件，要么只是碰巧能解码
"Half of an undecoded character can look like a letter: leave its case":
  ja: デコードできない文字の一部は英字に見えることがあるので、大小文字を変えない
  zh: 未解码字符的一半可能看着像字母，所以不转换大小写
The report:
  ja: レポートを作る
  zh: 生成报告
With one label a row, micro F1 is accuracy:
  ja: 各行のラベルが一つなら、マイクロ F1 は正解率に等しい
  zh: 每行只有一个标签时，微 F1 就是准确率
Files joined end to end repeat their header:
  ja: ファイルを連結すると、ヘッダーが繰り返される
  zh: 多个文件首尾拼接时，表头会重复出现
A console may not be able to show every name:
  ja: コンソールによっては、表示できない名前がある
  zh: 有的控制台无法显示某些名称
"Synthetic support tickets: how often each topic got each prediction":
  ja: 架空の問い合わせデータ：実際の用件ごとの、各予測の件数
  zh: 合成的客服工单：每类工单被预测为各类别的次数
With your own y_test and pred, these two lines are all you need:
  ja: 自分の y_test と pred があれば、必要なのはこの二行だけ
  zh: 有了自己的 y_test 和 pred，只需要这两行
