// `-D` sets properties.
// flags: -Dcolour=green -Dsize=12
public class SystemProperties {
    public static void main(String[] args) {
        System.out.println(System.getProperty("colour") + " " + System.getProperty("absent") + " " + System.getProperty("absent", "fallback"));
        // expect: green null fallback
        System.out.println(Integer.getInteger("size") + " " + Integer.getInteger("colour", 5)); // expect: 12 5
        System.setProperty("colour", "red");
        System.out.println(System.getProperty("colour") + " " + System.lineSeparator().length()); // expect: red 1
    }
}
