import java.util.List; // error: already defined
import java.utl.*; // error: does not exist

class List {}
