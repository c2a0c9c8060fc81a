tree: 决策树，共 {nodes} 个结点，深度为 {depth}。用方向键在结点间移动，按回车键折叠或展开。
root: 根结点
missing: （缺失）
or_missing: "{side} 或缺失"
comma: 、
no_rows: 无样本
other_values: 其余 {count} 个取值
more: 还有 {count} 个
forced: 这次划分由你指定
fold: 折叠
unfold: 展开 {count} 个结点
fold_all: 全部折叠
unfold_all: 全部展开
zoom_in: 放大
zoom_out: 缩小
fit: 显示整棵树
save: 保存
save_svg: 保存为 SVG
save_json: 保存完整计算过程（JSON）
save_png: 保存为 PNG
rows: 样本
row_number: 行号
weight: 权重
algorithms:
  id3: ID3
  c45: C4.5
  cart: CART
scores:
  gain: 信息增益
  gain_ratio: 增益率
  gini: 基尼降幅
step_down: 按“{name}”进入分支：
at_leaf: 叶结点
branches: "共 {count} 个分支"
differs: 两棵树的不同之处
