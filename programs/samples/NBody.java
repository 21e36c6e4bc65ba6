// Follows the four giant planets round the Sun, and checks that their energy is conserved.
// Units are astronomical units, years and solar masses. The argument is the number of years.
public class NBody {
    static final double GRAVITY = 4 * Math.PI * Math.PI;
    static final int STEPS_PER_YEAR = 100;

    static class Body {
        final String name;
        final double mass;
        double x, y, vx, vy;

        /** A body on a circular orbit of the given radius. */
        Body(String name, double mass, double radius) {
            this.name = name;
            this.mass = mass;
            x = radius;
            vy = radius == 0 ? 0 : Math.sqrt(GRAVITY / radius);
        }

        double distanceTo(Body other) {
            double dx = other.x - x, dy = other.y - y;
            return Math.sqrt(dx * dx + dy * dy);
        }

        void fallTowards(Body other, double time) {
            double distance = distanceTo(other);
            double pull = GRAVITY * other.mass * time / (distance * distance * distance);
            vx += (other.x - x) * pull;
            vy += (other.y - y) * pull;
        }

        void drift(double time) {
            x += vx * time;
            y += vy * time;
        }
    }

    /** One leapfrog step: drifting before and after the pull keeps errors from building up. */
    static void advance(Body[] bodies, double time) {
        for (Body body : bodies) body.drift(time / 2);
        for (Body body : bodies) {
            for (Body other : bodies) {
                if (other != body) body.fallTowards(other, time);
            }
        }
        for (Body body : bodies) body.drift(time / 2);
    }

    static double energy(Body[] bodies) {
        double energy = 0;
        for (int i = 0; i < bodies.length; i++) {
            Body body = bodies[i];
            energy += body.mass * (body.vx * body.vx + body.vy * body.vy) / 2;
            for (int j = 0; j < i; j++) energy -= GRAVITY * body.mass * bodies[j].mass / body.distanceTo(bodies[j]);
        }
        return energy;
    }

    public static void main(String[] args) {
        int years = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        Body[] bodies = {
            new Body("Sun", 1, 0),
            new Body("Jupiter", 9.55e-4, 5.20),
            new Body("Saturn", 2.86e-4, 9.58),
            new Body("Uranus", 4.37e-5, 19.2),
            new Body("Neptune", 5.15e-5, 30.1),
        };

        System.out.printf("energy before: %.9f%n", energy(bodies));
        for (int step = 0; step < years * STEPS_PER_YEAR; step++) advance(bodies, 1.0 / STEPS_PER_YEAR);
        System.out.printf("energy after:  %.9f%n", energy(bodies));
        for (Body body : bodies) System.out.printf("%-8s %8.3f %8.3f%n", body.name, body.x, body.y);
    }
}
