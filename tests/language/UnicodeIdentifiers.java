// Names may be written in any script.
public class UnicodeIdentifiers {
    record 猫(String 名前) {
        String 鳴く() {
            return 名前 + "：にゃー";
        }
    }

    public static void main(String[] args) {
        double π = 3.14;
        int größe = 2, $dollar = 1, _under = 1;
        System.out.println(π * größe + $dollar + _under); // expect: 8.280000000000001
        System.out.println(new 猫("たま").鳴く()); // expect: たま：にゃー
    }
}
