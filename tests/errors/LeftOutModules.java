// Demi has no modules.
// expected: Demi's output, not HotSpot's
module com.example.app {} // error: left out
