// Importing a JDK class that Demi lacks is no error while nothing uses it.
import java.net.Socket;
import java.time.*;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;

public class UnusedImportsAreHarmless {
    public static void main(String[] args) {
        System.out.println(new java.util.ArrayList<java.lang.String>(java.util.List.of("qualified")));
        // expect: [qualified]
    }
}
