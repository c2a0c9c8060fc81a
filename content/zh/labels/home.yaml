title: 首页
sentence: "{algorithm} 从 {rows} 个样本中学出了这棵预测“{target}”的树；在这里，每一步都可以验算、改动，也可以换成你自己的表格。"
begin: 从“{module}”开始
why_root: 为什么先问“{name}”？
why_here: 为什么在这里问“{name}”？
why_leaf: 为什么到此为止？
scores: "{score}：各属性把类别分开的程度"
rows: "{rows} 个样本"
mark: 每个标记约代表 {rows} 个样本。
