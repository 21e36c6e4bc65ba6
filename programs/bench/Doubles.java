// Double arithmetic in fields and in locals: a cluster of stars, and the Mandelbrot set.
import java.util.Random;

public class Doubles {
    static final int ROUNDS = 580;

    static class Star {
        double x, y, z, vx, vy, vz;
        final double mass;

        Star(Random random) {
            x = random.nextDouble() * 10;
            y = random.nextDouble() * 10;
            z = random.nextDouble() * 10;
            mass = 0.5 + random.nextDouble();
        }

        void attract(Star other, double dt) {
            double dx = x - other.x, dy = y - other.y, dz = z - other.z;
            double squared = dx * dx + dy * dy + dz * dz + 0.01;
            double pull = dt / (squared * Math.sqrt(squared));
            vx -= dx * other.mass * pull;
            vy -= dy * other.mass * pull;
            vz -= dz * other.mass * pull;
            other.vx += dx * mass * pull;
            other.vy += dy * mass * pull;
            other.vz += dz * mass * pull;
        }

        void drift(double dt) {
            x += vx * dt;
            y += vy * dt;
            z += vz * dt;
        }

        double kineticEnergy() { return 0.5 * mass * (vx * vx + vy * vy + vz * vz); }
    }

    static void advance(Star[] stars, double dt) {
        for (int i = 0; i < stars.length; i++) {
            for (int j = i + 1; j < stars.length; j++) stars[i].attract(stars[j], dt);
        }
        for (Star star : stars) star.drift(dt);
    }

    static int escapeTime(double real, double imaginary) {
        double x = 0, y = 0;
        int steps = 0;
        while (steps < 100 && x * x + y * y <= 4) {
            double next = x * x - y * y + real;
            y = 2 * x * y + imaginary;
            x = next;
            steps++;
        }
        return steps;
    }

    public static void main(String[] args) {
        Random random = new Random(11);
        Star[] stars = new Star[12];
        for (int i = 0; i < stars.length; i++) stars[i] = new Star(random);
        long steps = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (int tick = 0; tick < 200; tick++) advance(stars, 0.001);
            for (int column = 0; column < 3000; column++) steps += escapeTime(column / 1000.0 - 2, 2.0 * round / ROUNDS - 1);
        }
        double energy = 0;
        for (Star star : stars) energy += star.kineticEnergy();
        System.out.println("energy " + energy + ", " + steps + " steps");
    }
}
