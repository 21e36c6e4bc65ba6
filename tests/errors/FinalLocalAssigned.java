// A final local with an initialiser cannot change.
public class FinalLocalAssigned {
    public static void main(String[] args) {
        final int limit = 1;
        limit++; // error:
    }
}
