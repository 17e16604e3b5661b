#pragma once

#include <string>
#include <string_view>

namespace lookback {

// The text of a file that somebody saved, without its byte order mark. UTF-16 and UTF-32, which
// Notepad, PowerShell, Excel and Blackboard write behind such a mark, become UTF-8. All other bytes
// stay as they are. Throws InputError, with a clause such as "its UTF-16 text is damaged; ...".
std::string decode_text(std::string_view bytes);

// The way back: `text` in the encoding of the file `original`, behind the same byte order mark.
std::string encode_text_like(std::string_view text, std::string_view original);

}  // namespace lookback
