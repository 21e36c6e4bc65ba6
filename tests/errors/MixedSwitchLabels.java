public class MixedSwitchLabels {
    void method(int key) {
        switch (key) {
            case 1 -> {}
            case 2: break; // error: cannot mix
        }
    }
}
