package ricochet.job.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.support.Json;

/** Paths into a record, the texts of a reply, and the formats of other programs. JSON is written here with ' for ". */
class ReplyFormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a[1].B    | {'A': [{'b': 1}, {'b': 2}]}          | [2]
            a[*].b    | {'a': [{'b': 1}, {}, {'b': 3}]}      | [1, , 3]
            a[*][0]   | {'a': [[1, 2], [3]]}                 | [1, 3]
            a[*].b    | {'a': []}                            | []
            a[2]      | {'a': [1]}                           | []
            a[x]      | {'a': [1]}                           | []
            a.b[0]    | {'a': 1, 'a.b': [2]}                 | [2]
            a[0].b    | {'a[0].b': 4}                        | [4]
            ab        | {'a': {'b': 1}}                      | []
            a         | {'A': 1, 'a': 2}                     | [2]
            """)
    void aPathSelectsValues(String path, String record, String values) throws IOException {
        assertThat(new FieldPath(path)
                        .select(json(record)).stream()
                                .map(FieldPath.Place::value)
                                .toList())
                .hasToString(values);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            []                                                                                  | [null]
            [[], ['D', 7], null]                                                                | [null, D, 7, null]
            {'role': 'assistant', 'content': null, 'reasoning_content': 'U'}                    | [null]
            {'role': 'model'}                                                                   | [null]
            {'content': [{'type': 'reasoning', 'text': 'U'}, {'type': 'text', 'text': 'D'}, 'R']} | [DR]
            [{'type': 'thinking', 'thinking': 'U'}, {'type': 'text', 'text': 'D'}, {'type': 'text', 'text': 'R'}] | [DR]
            [{'type': 'reasoning', 'content': [{'type': 'reasoning_text', 'text': 'U'}]}]       | [null]
            [{'role': 'model', 'parts': [{'text': 'D'}]}, {'role': 'user', 'parts': [{'text': 'U'}]}] | [D]
            [{'content': 'D'}, [{'role': 'assistant', 'content': 'R'}]]                         | [D, R]
            """)
    void aReplyHasSamples(String reply, String samples) throws IOException {
        assertThat(ReplyTexts.samples(json(reply))).hasToString(samples);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'answer': 'DR', 'why': ''}                     | answer, why
            [{'index': 0, 'message': {'content': 'DR'}}]    | index, message
            {'role': 'assistant', 'content': {'moves': 2}}  | moves
            [{'type': 'sample', 'output': 'DR'}]            | type, output
            """)
    void anyOtherObjectIsRefused(String reply, String fields) {
        assertThatThrownBy(() -> ReplyTexts.samples(json(reply)))
                .hasMessageContaining("with the fields " + fields + ";");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'custom_id': 1, 'response': {'status_code': 500, 'body': null}, 'error': null}  | custom_id
            {'custom_id': 1, 'result': {'type': 'errored', 'error': {}}}                     | custom_id
            {'key': 1, 'response': {'promptFeedback': {'blockReason': 'OTHER'}}}             | key
            {'key': 1, 'response': {'candidates': [{'finishReason': 'SAFETY'}]}}             | key
            {'key': 1, 'status': {'code': 8}}                                                | key
            {'custom_id': 1, 'response': 'DR', 'error': null}                                | id
            {'custom_id': 1, 'method': 'POST', 'body': {}}                                   | id
            {'custom_id': 1, 'result': {'message': {}}, 'reply': 'DR'}                       | id
            """)
    void aRecordWithNoReplyHasAKnownFormatOnlyIfItsRequestFailed(String record, String id) throws IOException {
        assertThat(ReplyFormat.of(json(record)).id()).hasToString(id);
    }

    private static JsonNode json(String text) throws IOException {
        return Json.MAPPER.readTree(text.replace('\'', '"'));
    }
}
