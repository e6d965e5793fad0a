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
