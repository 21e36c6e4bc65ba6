// flags: -Xnoclassgc -Xmx40m
// With class unloading off, a loader that has defined a class stays for good.
import java.lang.management.ManagementFactory;
import support.Isolating;

public class NoClassGc {
    public static class Plugin {}

    public static void main(String[] args) throws Exception {
        new Isolating("NoClassGc$Plugin").make("NoClassGc$Plugin");
        System.gc();
        System.out.println(ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount()); // expect: 0
    }
}
