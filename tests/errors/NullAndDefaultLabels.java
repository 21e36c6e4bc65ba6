public class NullAndDefaultLabels {
    void run(String word) {
        switch (word) { case "a", null: default: } // error: can share a case only with each other
        switch (word) { default: break; case null: } // error: must come before `default`
        switch (word) { case null, default: break; case "a": } // error: no case can follow

        switch (word) { case null: default: break; case "a": }
        switch (word) { case "a" -> {} case null, default -> {} }
    }
}
