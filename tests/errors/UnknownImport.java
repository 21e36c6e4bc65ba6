// An import must name a class that exists.
import nowhere.Thing; // error:

public class UnknownImport {
    public static void main(String[] args) {}
}
