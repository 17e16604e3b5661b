#pragma once

#include <libpq-fe.h>

namespace lookback {

// Throws JudgeFault if libpq is not installed.
void* libpq_function(const char* name);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name being declared
#define LOOKBACK_FROM_LIBPQ(name) \
    decltype(&::name) name = reinterpret_cast<decltype(&::name)>(libpq_function(#name))
// NOLINTEND(bugprone-macro-parentheses)

// libpq brings some twenty libraries with it. Linking it would slow the start of every command,
// so it is loaded when the first connection is made.
struct Libpq {
    LOOKBACK_FROM_LIBPQ(PQclear);
    LOOKBACK_FROM_LIBPQ(PQconnectdbParams);
    LOOKBACK_FROM_LIBPQ(PQconninfoFree);
    LOOKBACK_FROM_LIBPQ(PQconninfoParse);
    LOOKBACK_FROM_LIBPQ(PQconsumeInput);
    LOOKBACK_FROM_LIBPQ(PQenterPipelineMode);
    LOOKBACK_FROM_LIBPQ(PQerrorMessage);
    LOOKBACK_FROM_LIBPQ(PQexec);
    LOOKBACK_FROM_LIBPQ(PQexitPipelineMode);
    LOOKBACK_FROM_LIBPQ(PQfinish);
    LOOKBACK_FROM_LIBPQ(PQfreemem);
    LOOKBACK_FROM_LIBPQ(PQftype);
    LOOKBACK_FROM_LIBPQ(PQgetResult);
    LOOKBACK_FROM_LIBPQ(PQgetisnull);
    LOOKBACK_FROM_LIBPQ(PQgetlength);
    LOOKBACK_FROM_LIBPQ(PQgetvalue);
    LOOKBACK_FROM_LIBPQ(PQnfields);
    LOOKBACK_FROM_LIBPQ(PQnotifies);
    LOOKBACK_FROM_LIBPQ(PQntuples);
    LOOKBACK_FROM_LIBPQ(PQparameterStatus);
    LOOKBACK_FROM_LIBPQ(PQpipelineSync);
    LOOKBACK_FROM_LIBPQ(PQprepare);
    LOOKBACK_FROM_LIBPQ(PQresultErrorField);
    LOOKBACK_FROM_LIBPQ(PQresultStatus);
    LOOKBACK_FROM_LIBPQ(PQsendQueryPrepared);
    LOOKBACK_FROM_LIBPQ(PQsetNoticeProcessor);
    LOOKBACK_FROM_LIBPQ(PQsocket);
    LOOKBACK_FROM_LIBPQ(PQstatus);
};

#undef LOOKBACK_FROM_LIBPQ

const Libpq& libpq();

}  // namespace lookback
