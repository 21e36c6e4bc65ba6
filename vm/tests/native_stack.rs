//! Neither dispatch nor guest calls may use the native stack.

use demi_vm::Script;

/// Were a handler to call the next instead of jumping to it, each round would leave at least a
/// return address behind: many times this much in all.
const NATIVE_STACK: usize = 256 << 10;

const PROGRAM: &str = r#"
interface Shape { double area(); }
record Square(double side) implements Shape { public double area() { return side * side; } }
record Circle(float radius) implements Shape { public double area() { return radius % 7f * 3.0; } }
record Dot() implements Shape { public double area() { return 0; } }

static long total;
int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

void main() {
    Shape[] shapes = {new Square(2), new Circle(9), new Dot()};
    byte[] bytes = new byte[8];
    double area = 0;
    for (int i = 0; i < 100_000; i++) {
        Object shape = shapes[i % 3];
        if (shape instanceof Square square) shapes[0] = square;
        area += ((Shape) shape).area() + Math.floor(i / 3e5);
        bytes[i & 7] ^= (byte) (i >>> 3);
        total += switch (i % 5) { case 0 -> bytes[1]; case 1 -> "text".charAt(i % 4); default -> (long) i * i / 7; };
    }
    IO.println(area + " " + total + " " + depth(20_000));
}
"#;

#[test]
fn a_long_and_deep_run_fits_a_small_native_stack() {
    let run = || Script::new(PROGRAM).run().unwrap().stdout;
    let output = std::thread::Builder::new().stack_size(NATIVE_STACK).spawn(run).unwrap().join();
    assert_eq!(output.unwrap(), "333334.0 28571859381462 20000\n");
}
