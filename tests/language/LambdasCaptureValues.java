// Each lambda keeps the values that its variables had in its own turn of a loop.
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

public class LambdasCaptureValues {
    public static void main(String[] args) {
        List<Supplier<String>> later = new ArrayList<>();
        for (char letter : "ab".toCharArray()) {
            long wide = letter * 10_000_000_000L;
            double half = letter / 2.0;
            later.add(() -> letter + " " + wide + " " + half);
        }
        for (Supplier<String> supplier : later) System.out.println(supplier.get());
        // expect: a 970000000000 48.5
        // expect: b 980000000000 49.0
    }
}
