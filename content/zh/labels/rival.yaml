learner: 你的程序
lab: 实验室的 ID3
short:
  learner: 你的
  lab: ID3
  rival: scikit-learn
  cart: CART
drawn: 显示
held: 留出集
baseline: 多数类基线
waiting: 正在训练……
left_out: 你的程序未参加比较
truth: 实际
disagreements: 有 {rows} 个留出样本预测不一致
no_disagreements: 所有留出样本的预测都一致
more_rows: 再显示 {rows} 个
why: 二叉树为什么不一样
take: 在自己的电脑上运行
take_about: 文件中已包含数据、划分和你的程序，只需安装 scikit-learn。
script: 下载脚本（.py）
notebook: 下载笔记本（.ipynb）
