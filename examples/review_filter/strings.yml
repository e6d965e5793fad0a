Fakes tend to be shorter and louder, and to come from newer accounts:
  ja: 偽レビューは短く、感嘆符が多く、新しいアカウントから投稿されやすい
  zh: 虚假评论往往更短、感叹号更多，账号的注册时间也更短
type missed or hidden:
  ja: missed か hidden を入力する
  zh: 输入 missed 或 hidden
For each test review, the probability that it is fake:
  ja: テスト用の各レビューが偽レビューである確率
  zh: 测试集中每条评论是虚假评论的概率
Your code starts here.:
  ja: ここから下にコードを書きます。
  zh: 从这里开始写你的代码。
"fakes hidden: TP":
  ja: 非表示にした偽レビュー（TP）
  zh: 被隐藏的虚假评论（TP）
"real reviews hidden: FP":
  ja: 非表示にした本物のレビュー（FP）
  zh: 被隐藏的真实评论（FP）
Real reviews:
  ja: 本物のレビュー
  zh: 真实评论
Fake reviews:
  ja: 偽レビュー
  zh: 虚假评论
Probability of being fake:
  ja: 偽レビューである確率
  zh: 是虚假评论的概率
strict hides:
  ja: 慎重なら非表示
  zh: 保守过滤器隐藏
eager hides:
  ja: 積極的なら非表示
  zh: 激进过滤器隐藏
real:
  ja: 本物
  zh: 真实
fake:
  ja: 偽
  zh: 虚假
"Usage: python check_filter.py starter.py":
  ja: 使い方：python check_filter.py starter.py
  zh: 用法：python check_filter.py starter.py
(fake, real) reviews that neither filter hides, only eager, and both:
  ja: (偽, 本物) の件数。順に、どちらも隠さない、eager だけが隠す、両方が隠す
  zh: (虚假, 真实) 的条数，依次为：都不隐藏、仅 eager 隐藏、都隐藏
eager has the higher precision:
  ja: eager のほうが適合率が高い
  zh: eager 的精确率更高
a tie on hidden:
  ja: hidden は引き分け
  zh: hidden 为平局
a tie on missed:
  ja: missed は引き分け
  zh: missed 为平局
The groups lie so far apart that the model always sorts them alike:
  ja: グループどうしが十分に離れているので、モデルの判定はいつも同じになる
  zh: 各组相距很远，所以模型的判断总是一样
Put each row where the starter's split will look for it:
  ja: ひな形の分割で訓練用とテスト用に正しく分かれる位置に、各行を置く
  zh: 安排好每一行的位置，让起始代码正好划分出这两部分
'A prompt, as in input("Which? "), is no part of the answer':
  ja: input("どちら？") のようなプロンプトは、答えに含めない
  zh: input("哪一种？") 中的提示语不算作答案
