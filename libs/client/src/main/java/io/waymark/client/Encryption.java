package io.waymark.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.security.Key;
import java.util.Optional;
import org.jose4j.jwa.AlgorithmConstraints;
import org.jose4j.jwe.ContentEncryptionAlgorithmIdentifiers;
import org.jose4j.jwe.JsonWebEncryption;
import org.jose4j.jwe.KeyManagementAlgorithmIdentifiers;
import org.jose4j.keys.AesKey;
import org.jose4j.lang.JoseException;

/** Encrypts a record so that only the holder of a key can read or make one. */
public final class Encryption {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Key key;

    /** Takes 32 bytes. */
    public Encryption(byte[] key) {
        this.key = new AesKey(key);
    }

    /** The text is safe in a cookie. */
    public String encrypt(Object value) {
        JsonWebEncryption box = withKey();
        box.setAlgorithmHeaderValue(KeyManagementAlgorithmIdentifiers.DIRECT);
        box.setEncryptionMethodHeaderParameter(ContentEncryptionAlgorithmIdentifiers.AES_256_GCM);
        box.setPlaintext(JSON.valueToTree(value).toString());
        try {
            return box.getCompactSerialization();
        } catch (JoseException failure) {
            throw new IllegalStateException("This Java has no AES-GCM.", failure);
        }
    }

    /** Empty unless this key encrypted it. */
    public <T> Optional<T> decrypt(String text, Class<T> type) {
        try {
            JsonWebEncryption box = withKey();
            box.setCompactSerialization(text);
            return Optional.of(JSON.readValue(box.getPlaintextString(), type));
        } catch (JoseException | JsonProcessingException | RuntimeException foreign) {
            return Optional.empty();
        }
    }

    private JsonWebEncryption withKey() {
        JsonWebEncryption box = new JsonWebEncryption();
        box.setAlgorithmConstraints(new AlgorithmConstraints(
                AlgorithmConstraints.ConstraintType.PERMIT, KeyManagementAlgorithmIdentifiers.DIRECT));
        box.setKey(key);
        return box;
    }
}
