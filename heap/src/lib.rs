//! Demi's generational heap and its collectors.
