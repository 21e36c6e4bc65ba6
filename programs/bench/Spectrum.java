// Small static functions inside double loops: the spectral norm of a matrix, and a Fourier transform.
import java.util.Arrays;

public class Spectrum {
    static final int ROUNDS = 12;

    static double entry(int row, int column) {
        return 1.0 / ((row + column) * (row + column + 1) / 2 + row + 1);
    }

    static void multiply(double[] vector, double[] result, boolean transposed) {
        for (int row = 0; row < vector.length; row++) {
            double sum = 0;
            for (int column = 0; column < vector.length; column++) {
                sum += (transposed ? entry(column, row) : entry(row, column)) * vector[column];
            }
            result[row] = sum;
        }
    }

    static double norm(int size) {
        double[] u = new double[size], v = new double[size], between = new double[size];
        Arrays.fill(u, 1);
        for (int step = 0; step < 5; step++) {
            multiply(u, between, false);
            multiply(between, v, true);
            multiply(v, between, false);
            multiply(between, u, true);
        }
        double uv = 0, vv = 0;
        for (int i = 0; i < size; i++) {
            uv += u[i] * v[i];
            vv += v[i] * v[i];
        }
        return Math.sqrt(uv / vv);
    }

    static void transform(double[] real, double[] imaginary) {
        int size = real.length;
        for (int half = size / 2; half >= 1; half /= 2) {
            for (int k = 0; k < half; k++) {
                double cosine = Math.cos(Math.PI * k / half), sine = -Math.sin(Math.PI * k / half);
                for (int low = k; low < size; low += 2 * half) {
                    int high = low + half;
                    double x = real[low] - real[high], y = imaginary[low] - imaginary[high];
                    real[low] += real[high];
                    imaginary[low] += imaginary[high];
                    real[high] = x * cosine - y * sine;
                    imaginary[high] = x * sine + y * cosine;
                }
            }
        }
    }

    public static void main(String[] args) {
        double norms = 0, power = 0;
        for (int round = 0; round < ROUNDS; round++) {
            norms += norm(250 + round);
            double[] real = new double[1 << 16], imaginary = new double[1 << 16];
            for (int i = 0; i < real.length; i++) real[i] = (i * 31 + round) % 17;
            transform(real, imaginary);
            for (int i = 0; i < real.length; i++) power += Math.abs(real[i]) + Math.abs(imaginary[i]);
        }
        System.out.printf("%.9f %.0f%n", norms, power);
    }
}
