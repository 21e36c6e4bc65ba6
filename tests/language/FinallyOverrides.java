// A `finally` that jumps replaces the result; one that only assigns does not.
public class FinallyOverrides {
    static int kept() {
        int value = 1;
        try {
            return value;
        } finally {
            value = 2;
        }
    }

    static int replaced() {
        try {
            return 1;
        } finally {
            return 2;
        }
    }

    static int swallowed() {
        while (true) {
            try {
                throw new IllegalStateException();
            } finally {
                break;
            }
        }
        return 3;
    }

    public static void main(String[] args) {
        System.out.println(kept() + " " + replaced() + " " + swallowed()); // expect: 1 2 3
    }
}
