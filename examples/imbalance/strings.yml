# Comments
1 = fraud, 0 = honest:
  ja: 1 = 不正、0 = 正常
  zh: 1 = 欺诈，0 = 正常
The baseline ignores its inputs, so any will do:
  ja: ベースラインは入力を見ないので、中身は何でもよい
  zh: 基线不看输入，所以随便给什么都行
Specificity is the recall of the negative class:
  ja: 特異度は、陰性クラスの再現率
  zh: 特异度就是负类的召回率
The same predictions, with the other class called positive:
  ja: 予測はそのままで、もう一方のクラスを陽性と呼ぶ
  zh: 预测不变，只把另一类称为正类
The four cells, as shares of everyone tested:
  ja: 四つのマスを、受検者全体に対する割合で表す
  zh: 混淆矩阵的四格，用占全部受检者的比例表示
training data, class weights, threshold:
  ja: 訓練データ、クラスの重み、しきい値
  zh: 训练数据、类别权重、阈值
"Synthetic noise: the inputs say nothing about the label":
  ja: 合成した乱数データ：入力はラベルと無関係
  zh: 合成的随机数据：输入与标签毫无关系
"Wrong: copies of one row land on both sides of the split":
  ja: 誤った手順：同じ行の複製が、訓練側とテスト側の両方に入る
  zh: 错误做法：同一行的副本同时落入训练集和测试集
"Right: split first, and oversample the training part only":
  ja: 正しい手順：先に分割し、訓練データだけをオーバーサンプリングする
  zh: 正确做法：先划分，再只对训练集过采样
1 = mouldy, 0 = good:
  ja: 1 = カビあり、0 = 良品
  zh: 1 = 霉变，0 = 完好

# Figures
honest: {ja: 正常, zh: 正常}
fraud: {ja: 不正, zh: 欺诈}
Detector: {ja: 検知モデル, zh: 检测模型}
Always no: {ja: すべて陰性, zh: 全判为负}
"accuracy {value:.3f}": {ja: "正解率 {value:.3f}", zh: "准确率 {value:.3f}"}
Predicted: {ja: 予測, zh: 预测类别}
"True": {ja: 実際, zh: 真实类别}
precision: {ja: 適合率, zh: 精确率}
accuracy: {ja: 正解率, zh: 准确率}
Prevalence: {ja: 有病率, zh: 正例比例}
negative: {ja: 陰性, zh: 负类}
positive: {ja: 陽性, zh: 正类}
no change: {ja: 変化がない場合, zh: 分数不变}
one test review: {ja: テスト用の各レビュー, zh: 一条测试评论}
Score without weights: {ja: 重みなしのスコア, zh: 不加权时的分数}
Score with weights: {ja: 重みありのスコア, zh: 加权后的分数}
