// expected: Demi's output, not HotSpot's
// demi.Compiler makes classes, and demi.Metaspace sees what they cost.
import demi.Compiler;
import demi.Metaspace;
import java.util.Map;
import java.util.TreeSet;
import support.Isolating;

public class CompiledAtRunTime {
    public interface Greeter {
        String greet(String name);
    }

    public static void main(String[] args) throws Exception {
        Map<String, byte[]> classes = Compiler.compile("""
                package polite;
                public class Host implements java.util.function.UnaryOperator<String> {
                    record Greeting(String name) {}
                    public String apply(String name) {
                        java.util.function.Supplier<Object> make = () -> new Greeting(name);
                        return make.get().toString();
                    }
                }
                """);
        System.out.println(new TreeSet<>(classes.keySet())); // expect: [polite.Host, polite.Host$Greeting]

        Isolating loader = new Isolating();
        System.out.println(Metaspace.used(loader)); // expect: 0
        classes.forEach(loader::define);
        Object host = loader.make("polite.Host");
        System.out.println(host.getClass().getMethod("apply", String.class).invoke(host, "Ada"));
        // expect: Greeting[name=Ada]
        System.out.println(0 < Metaspace.used(loader) && Metaspace.used(loader) < Metaspace.used()); // expect: true
        System.out.println(Metaspace.used() <= Metaspace.committed()); // expect: true

        String source = "public class Curt implements CompiledAtRunTime.Greeter {"
                + " public String greet(String name) { return name + '.'; } }";
        Compiler.compile(source).forEach(loader::define);
        System.out.println(((Greeter) loader.make("Curt")).greet("Ada")); // expect: Ada.

        try {
            Compiler.compile("class Broken { int size = missing; }");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage().contains("missing")); // expect: true
        }
    }
}
