//! Both games' action numbers and observations, for environments and data sets.
