// Draws the Mandelbrot set in characters. A compact source file needs no class around its methods.
final String SHADES = " .:-=+*#%";
final int PATIENCE = 200;

record Complex(double real, double imaginary) {
    Complex plus(Complex other) {
        return new Complex(real + other.real, imaginary + other.imaginary);
    }

    Complex squared() {
        return new Complex(real * real - imaginary * imaginary, 2 * real * imaginary);
    }

    boolean hasEscaped() {
        return real * real + imaginary * imaginary > 4;
    }
}

/** The longer a point takes to escape, the darker it is. */
char shadeOf(Complex point) {
    Complex z = point;
    for (int step = 0; step < PATIENCE; step++) {
        if (z.hasEscaped()) return SHADES.charAt(Math.min(step / 3, SHADES.length() - 1));
        z = z.squared().plus(point);
    }
    return '@';
}

void main() {
    for (int row = -12; row <= 12; row++) {
        var line = new StringBuilder();
        for (int column = -52; column <= 18; column++) line.append(shadeOf(new Complex(column / 25.0, row / 11.0)));
        IO.println(line.toString().stripTrailing());
    }
}
