// stress: --enable-preview
// `become` is a keyword only where Java could not have meant a name.
public class BecomeAsName {
    static class become {
        int become;
    }

    static int become(int become) {
        become++;
        become += 2;
        return become;
    }

    static become made() {
        return new become();
    }

    public static void main(String[] args) {
        become become = made();
        become.become = become(1);
        become(2);
        become others[] = {become};
        become[] more = others;
        become:
        while (true) break become;
        System.out.println(more[0].become); // expect: 4
    }
}
