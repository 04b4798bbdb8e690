// Plays a solo Mastermind with Java's HttpClient as it comes: java Play.java URL
// On http://, that client asks to upgrade to HTTP/2 in requests that also carry a body.

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Pattern;

public class Play {
    static final HttpClient CLIENT = HttpClient.newHttpClient();

    public static void main(String[] arguments) throws Exception {
        String parties = arguments[0] + "/parties";
        String created = post(parties, null, 201,
            "{\"regles\": \"solo\", \"joueurs\": [\"Duke\"], \"secrets\": [\"1234\"]}");
        expect(created, "statut", "en_cours");
        expect(created, "entrainement", "true");
        String codes = parties + "/" + field(created, "id") + "/codes", token = field(created, "token");

        String missed = post(codes, token, 200, "{\"jetons\": \"1243\"}");
        expect(missed, "bonne_place", "2");
        expect(missed, "bonne_couleur", "2");

        String found = post(codes, token, 200, "{\"jetons\": \"1234\"}");
        expect(found, "statut", "terminee");
        expect(found, "motif", "code_trouve");
        System.out.println(field(created, "id"));
    }

    static String post(String url, String token, int status, String body) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(url))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(body));
        if (token != null) request.header("Authorization", "Bearer " + token);
        var response = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != status) throw new AssertionError(response + ": " + response.body());
        return response.body();
    }

    /** The first value under this name. The JDK has no JSON parser. */
    static String field(String json, String name) {
        var matcher = Pattern.compile("\"" + name + "\":\\s*\"?([^\",}]*)").matcher(json);
        if (!matcher.find()) throw new AssertionError("no " + name + " in " + json);
        return matcher.group(1);
    }

    static void expect(String json, String name, String value) {
        if (!field(json, name).equals(value)) throw new AssertionError(name + " is not " + value + " in " + json);
    }
}
