// A class that only Class.forName names is compiled from the source beside the program, when asked for.
public class Main {
    public static void main(String[] args) throws Exception {
        Object plugin = Class.forName("extras.Plugin").getDeclaredConstructor().newInstance();
        System.out.println(plugin); // expect: plugin for Main
        System.out.println(new String(Main.class.getResourceAsStream("note.txt").readAllBytes()).trim());
        // expect: a resource
        try {
            Class.forName("extras.Missing");
        } catch (ClassNotFoundException e) {
            System.out.println(e.getMessage()); // expect: extras.Missing
        }
    }
}
