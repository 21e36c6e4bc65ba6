// A class of the program hides a library class of the same name, even where the compiler needs that one.
import java.util.*;

public class OwnClassesShadowLibraryOnes {
    public static void main(String[] args) {
        int count = args.length;
        System.out.println(new List().size() + " " + new StringBuilder() + count + " " + new Record(1));
        // expect: -1 mine0 Record[id=1]
    }
}

class List {
    int size() { return -1; }
}

class StringBuilder {
    @Override
    public String toString() { return "mine"; }
}

record Record(int id) {}
