// A variable must be declared, and its use causes no further errors.
public class UnknownVariable {
    public static void main(String[] args) {
        int count = 1;
        int next = cuont + 1; // error:
        System.out.println(next);
    }
}
