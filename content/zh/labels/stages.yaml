title: 步骤
done: 已完成
