// Small methods and short-lived vectors: traces a scene of reflecting spheres.
public class RayTracer {
    static final int ROUNDS = 100;
    static final int SIZE = 80;

    record Vector(double x, double y, double z) {
        Vector plus(Vector other) { return new Vector(x + other.x, y + other.y, z + other.z); }
        Vector minus(Vector other) { return new Vector(x - other.x, y - other.y, z - other.z); }
        Vector times(double factor) { return new Vector(x * factor, y * factor, z * factor); }
        double dot(Vector other) { return x * other.x + y * other.y + z * other.z; }
        Vector unit() { return times(1 / Math.sqrt(dot(this))); }
    }

    record Ray(Vector origin, Vector direction) {
        Vector at(double distance) { return origin.plus(direction.times(distance)); }
    }

    interface Shape {
        /** The distance along the ray to the surface, or a negative number for a miss. */
        double intersect(Ray ray);
        Vector normalAt(Vector point);
        double shine();
    }

    record Sphere(Vector centre, double radius, double shine) implements Shape {
        @Override
        public double intersect(Ray ray) {
            Vector toCentre = centre.minus(ray.origin());
            double along = toCentre.dot(ray.direction());
            double gap = radius * radius - toCentre.dot(toCentre) + along * along;
            return gap < 0 ? -1 : along - Math.sqrt(gap);
        }

        @Override
        public Vector normalAt(Vector point) { return point.minus(centre).unit(); }
    }

    record Floor(double height, double shine) implements Shape {
        @Override
        public double intersect(Ray ray) {
            double slope = ray.direction().y();
            return slope >= 0 ? -1 : (height - ray.origin().y()) / slope;
        }

        @Override
        public Vector normalAt(Vector point) { return new Vector(0, 1, 0); }
    }

    record Hit(Shape shape, double distance) {}

    private final Shape[] shapes;
    private final Vector light = new Vector(-4, 6, -2);

    RayTracer(Shape... shapes) {
        this.shapes = shapes;
    }

    Hit nearest(Ray ray) {
        Hit best = null;
        for (Shape shape : shapes) {
            double distance = shape.intersect(ray);
            if (distance > 1e-6 && (best == null || distance < best.distance())) best = new Hit(shape, distance);
        }
        return best;
    }

    double brightness(Ray ray, int bounces) {
        Hit hit = nearest(ray);
        if (hit == null) return 0.1;
        Vector point = ray.at(hit.distance());
        Vector normal = hit.shape().normalAt(point);
        Vector toLight = light.minus(point).unit();
        double direct = nearest(new Ray(point, toLight)) == null ? Math.max(0, normal.dot(toLight)) : 0;
        if (bounces == 0) return direct;
        Vector mirrored = ray.direction().minus(normal.times(2 * normal.dot(ray.direction())));
        double shine = hit.shape().shine();
        return direct * (1 - shine) + shine * brightness(new Ray(point, mirrored), bounces - 1);
    }

    long render(Vector eye) {
        long total = 0;
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                Vector direction = new Vector(column - SIZE / 2.0, SIZE / 2.0 - row, SIZE).unit();
                total += (int) (255 * brightness(new Ray(eye, direction), 3));
            }
        }
        return total;
    }

    public static void main(String[] args) {
        RayTracer scene = new RayTracer(
                new Floor(-1, 0.3),
                new Sphere(new Vector(0, 0, 5), 1, 0.6),
                new Sphere(new Vector(-2, -0.3, 6), 0.7, 0.2),
                new Sphere(new Vector(1.8, -0.5, 4), 0.5, 0.4),
                new Sphere(new Vector(1, 1.6, 7), 1.2, 0.8));
        long total = 0;
        for (int frame = 0; frame < ROUNDS; frame++) total += scene.render(new Vector(frame * 0.01, 0.2, 0));
        System.out.println("brightness " + total);
    }
}
