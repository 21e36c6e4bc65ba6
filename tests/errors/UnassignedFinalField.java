// Every constructor must assign every blank final.
public class UnassignedFinalField {
    final int size;

    UnassignedFinalField(boolean known) {
        if (known) size = 1;
    } // error:

    public static void main(String[] args) {}
}
