public class PrivateMemberClass {
    Vault.Key key; // error: private access
}

class Vault {
    private static class Key {}
}
