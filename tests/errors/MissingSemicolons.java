public class MissingSemicolons {
    int field = 1 // error: expected `;`

    void method() {
        int a = 1 // error: expected `;`
        System.out.println(a) // error: expected `;`
    }
}
