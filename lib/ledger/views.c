#include "ledger/views.h"

void turn_view_free(struct turn_view *view)
{
    if (view == NULL)
        return;
    state_free(view->opening);
    state_free(view->before_closing);
    state_free(view->closing);
    g_ptr_array_unref(view->entries);
    g_array_unref(view->battles);
    g_free(view);
}

void replay_view_free(struct replay_view *view)
{
    if (view == NULL)
        return;
    g_clear_pointer(&view->verdict, verdict_free);
    g_clear_pointer(&view->match, match_free);
    g_array_unref(view->files);
    g_array_unref(view->rivals);
    g_ptr_array_unref(view->copies);
    g_free(view);
}

void battle_view_free(struct battle_view *view)
{
    if (view == NULL)
        return;
    g_array_unref(view->files);
    g_array_unref(view->seats);
    g_ptr_array_unref(view->entries);
    replay_view_free(view->game);
    g_free(view);
}

void review_free(struct review *review)
{
    if (review == NULL)
        return;
    g_array_unref(review->held);
    g_array_unref(review->rejected);
    g_array_unref(review->disputed);
    g_array_unref(review->unrecorded);
    g_array_unref(review->posts);
    g_ptr_array_unref(review->lost);
    g_free(review->lost_folder);
    g_free(review);
}

void effects_free(struct effects *effects)
{
    if (effects == NULL)
        return;
    state_free(effects->before);
    state_free(effects->after);
    g_ptr_array_unref(effects->entries);
    g_array_unref(effects->files);
    g_array_unref(effects->answers);
    g_array_unref(effects->remarks);
    g_free(effects);
}
