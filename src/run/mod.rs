//! What any game needs to be played in bulk: numbered games on threads, ranges, rates, merging and files.
