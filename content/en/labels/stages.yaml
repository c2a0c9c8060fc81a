title: Stages
done: Done
