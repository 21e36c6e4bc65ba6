// `continue` goes to a `for` loop's update and to a `do` loop's condition.
public class ContinueRunsTheTest {
    public static void main(String[] args) {
        int odd = 0;
        for (int i = 0; i < 6; i++) {
            if (i % 2 == 0) continue;
            odd += i;
        }
        int turns = 0;
        do {
            if (++turns < 10) continue;
            turns = 100;
        } while (turns < 3);
        System.out.println(odd + " " + turns); // expect: 9 3
    }
}
