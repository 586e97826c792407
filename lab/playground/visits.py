from lab.learners.visits import by_example as by_example
