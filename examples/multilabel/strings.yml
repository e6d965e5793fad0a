# Comments
One binarizer for both, so that the columns mean the same:
  ja: 列の意味がそろうよう、両方に同じ変換器を使う
  zh: 两者共用一个转换器，各列的含义才一致
"Columns: beach, dog, sunset":
  ja: 列は順に、海辺、犬、夕日
  zh: 各列依次是：海滩、狗、日落
"One matrix for each tag, laid out as [[TN, FP], [FN, TP]]":
  ja: タグごとの混同行列。並びは [[TN, FP], [FN, TP]]
  zh: 每个标签一个混淆矩阵，排列为 [[TN, FP], [FN, TP]]
"Wrong: flattened, the table is read as two classes, 0 and 1":
  ja: 誤り：一列に並べると、0 と 1 の二値分類として扱われる
  zh: 错误：展平后会被当成 0 和 1 两个类别
never gives a tag: {ja: タグを一つも付けない, zh: 从不打标签}
finds every real tag: {ja: 正しいタグをすべて見つける, zh: 找出全部真实标签}
and adds a few wrong ones: {ja: さらに、誤ったタグもいくつか付ける, zh: 另外多打几个错的}
One probability for each tag; a row need not add up to 1:
  ja: タグごとの確率。行の合計は 1 でなくてよい
  zh: 每个标签一个概率，一行之和不必为 1
Each letter is a topic: {ja: 一文字が一つのトピック, zh: 每个字母代表一个主题}

# Figures
beach: {ja: 海辺, zh: 海滩}
dog: {ja: 犬, zh: 狗}
sunset: {ja: 夕日, zh: 日落}
Photo: {ja: 写真, zh: 照片}
"True": {ja: 正解ラベル, zh: 真实标签}
Predicted: {ja: 予測, zh: 预测}
"macro: by column": {ja: マクロ：列ごと, zh: 宏平均：按列}
"samples: by row": {ja: サンプル：行ごと, zh: 样本平均：按行}
"micro: all at once": {ja: マイクロ：全体, zh: 微平均：整体}
