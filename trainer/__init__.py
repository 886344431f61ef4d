"""A backgammon coach that runs on the learner's own computer."""
