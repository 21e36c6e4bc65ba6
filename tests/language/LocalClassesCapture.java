// A local class keeps the locals it uses, through subclasses, recursion and lambdas.
import java.util.function.Supplier;

public class LocalClassesCapture {
    public static void main(String[] args) {
        int step = args.length + 3;
        String unit = "m".repeat(2);
        class Ruler {
            final int length;

            Ruler() { this(step); }
            Ruler(int length) { this.length = length; }
            Ruler longer() { return new Ruler(length + step); }
        }
        class Labelled extends Ruler {
            String label() { return longer().length + unit; }
        }
        Supplier<Labelled> byLambda = () -> new Labelled(), byReference = Labelled::new;
        System.out.println(byLambda.get().label() + " " + byReference.get().longer().longer().length); // expect: 6mm 9
    }
}
