Fakes tend to be shorter and louder, and to come from newer accounts:
  ja: 偽レビューは短く、感嘆符が多く、新しいアカウントから投稿されやすい
  zh: 虚假评论往往更短、感叹号更多，账号也更新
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
