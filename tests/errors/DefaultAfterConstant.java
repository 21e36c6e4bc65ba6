public class DefaultAfterConstant {
    void run(String word) {
        switch (word) { case "a", default: } // error: can share a case only with each other
    }
}
