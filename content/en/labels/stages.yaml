title: Stages
open: "Stage {number}: {label}"
done: "Stage {number}: {label}, done"
