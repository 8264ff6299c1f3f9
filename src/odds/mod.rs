//! A plan becomes its exact distribution, within a budget.
