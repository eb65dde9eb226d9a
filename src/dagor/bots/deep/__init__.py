"""The `deep` bot: it plans each charge by the odds, and tries whole plans by rollouts."""
